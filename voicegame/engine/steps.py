"""How much game a child gets, and how much she is told before a choice."""

# From the first to the last that she can climb.
CAUSE, SHORT, PRINTED, OLDER = STEPS = ("cause", "short", "printed", "older")
# From the most help to the least: the best move is named, only the stakes are told, or nothing is.
BEST, STAKES, NOTHING = LEVELS = ("best", "stakes", "none")
FADING = "fading"
