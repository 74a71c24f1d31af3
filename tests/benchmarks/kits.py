"""A kit for 40 tables of both games, as a whole process."""
