"""The loop that joins the dialogue to devices, files and the clock."""
