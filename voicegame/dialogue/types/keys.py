"""The keys of the options and menus that several parts of the dialogue know."""

YES, NO = "yes", "no"
NUMBER_KEYS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
AGAIN, GO_BACK, HELP, PAUSE, WAKE, WHERE = "again", "go back", "help", "pause", "lets play", "where are we"
DISTRESS, YOU_CHOOSE = "distress", "you choose"
# A "no" to a check, as against a "no" to the question that it repairs.
DECLINED = "declined"
# The answer to a question that has been missed too often.
MISSED = "\0missed"

# Options that are not offered are filed under one of these. MAIN also holds an entry for each of the others.
MAIN, MOVES, QUESTIONS, SETTINGS, PLAYERS = "main", "moves", "questions", "settings", "players"
