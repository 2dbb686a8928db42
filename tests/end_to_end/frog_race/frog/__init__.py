"""Frog Race: the smallest game that uses a flag, a setting, a sound and a picture."""
