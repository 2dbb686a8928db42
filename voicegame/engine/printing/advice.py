"""What a grown-up is told beside the sheets."""

# The sheets cannot say this themselves, as print would swell too.
SWELL_ADVICE = (
    "Use swell paper and black only, and heat each sheet. The key comes first, then the board, the pieces "
    "and the spinner. Cut a board's sheet just below its dashes, and tape it on so that the board joins up. "
    "Cut out the pieces and the spinner's arrow, and fix the arrow loosely with a split pin."
)
