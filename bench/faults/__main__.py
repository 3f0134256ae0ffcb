from bench.faults import faults

faults(prog_name="python -m bench.faults")
