"""A child's report for a week or a term: its figures, and its forms as text, CSV and HTML."""
