"""Scripts outside a game: voice enrolment and the sound check."""
