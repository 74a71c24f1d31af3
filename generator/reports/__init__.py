"""Reports made from simulation, built on the pipeline."""
