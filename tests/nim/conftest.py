# Importing it to look for doctests would register Nim for every other test.
collect_ignore = ["command.py"]
