"""What Mermaid Island tells, and how it sounds."""
