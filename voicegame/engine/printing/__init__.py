"""Sheets for swell paper, with their braille, and any sheets as a PDF."""
