"""The keys of the options and menus that several parts of the dialogue know."""

YES, NO = "yes", "no"
NUMBER_KEYS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
AGAIN, GO_BACK, HELP, PAUSE, WAKE, WHERE = "again", "go back", "help", "pause", "lets play", "where are we"
YOU_CHOOSE, NOT_READY, STOP = "you choose", "not ready", "stop"
# Plain distress, and what may be distress.
DISTRESS, HURT, SCARED = CARE = "distress", "care.hurt", "care.scared"
# The labels under which the model of meaning finds names.
NAME, JOIN, LEAVE, HAND_OVER = ABOUT_PEOPLE = ("name", "join", "leave", "hand over")
# A "no" to a check, as against a "no" to the question that it repairs.
DECLINED = "declined"
# The answer to a question that has been missed too often.
MISSED = "\0missed"
# Those to an optional question that met only silence, and to a chat in words that none of its options has.
UNANSWERED, OTHER_WORDS = "\0unanswered", "\0other words"
DONT_KNOW = "dont know"

# Options that are not offered are filed under one of these. `asking/menus.py` arranges them for a switch.
MAIN, MOVES, QUESTIONS, SETTINGS, PLAYERS = "main", "moves", "questions", "settings", "players"
# Questions of two kinds: where something is, and a rule.
PLACES, RULES = "places", "rules"
