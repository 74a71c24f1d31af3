"""The values that each kind's layout prints."""
