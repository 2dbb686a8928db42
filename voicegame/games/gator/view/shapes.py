"""The outlines that both printed forms share, as SVG paths in millimetres."""

from voicegame.games.gator.rules import Side

# How much of the board's length each takes. The seam between the two sheets follows the safe plank.
BANK, PLANK = 68, 41
# Scalloped, where a plank's are straight. From the top left corner; all others lie round (0, 0).
BANK_EDGES = "M3 7" + "q7.5 -8 15 0" * 12 + f"V{BANK - 7}" + "q-7.5 8 -15 0" * 12 + "Z"
PLAIN_PLANK = "M-84 -17.5H84V17.5H-84Z"
SAFE_PLANK = "M-66.5 -17.5H66.5a17.5 17.5 0 0 1 0 35H-66.5a17.5 17.5 0 0 1 0-35Z"
MOVERS: dict[Side, str] = {
    "monkeys": "M-10 -6A12 12 0 0 1 10 -6a4.6 4.6 0 1 1 1.6 9A12 12 0 0 1-11.6 3a4.6 4.6 0 1 1 1.6-9Z",
    "parrots": "M0 -14L15 12H-15Z",
}
MISS = "M-10 -10L10 10M10 -10L-10 10"
TARGET = "M-10 -10H10V10H-10Z"
