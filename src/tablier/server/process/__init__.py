"""The operating-system side of a server: its socket, its processes, its signals and its logs."""
