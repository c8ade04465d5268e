"""The two chase systems. Rules ask for dice and decisions and report events, and do nothing else."""
