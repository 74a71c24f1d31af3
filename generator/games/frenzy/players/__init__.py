"""Simulated players. They look their moves up in solved duels, and add what the mode calls for."""
