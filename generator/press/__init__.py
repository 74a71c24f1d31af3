"""Faces onto paper: imposition, PDF, the manifest, and replacing the last build safely."""
