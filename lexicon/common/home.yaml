# What is said when a grown-up tries the sound from the page.

lines:
  trial.name: "Hello, {player}! Your turn, {player}."
  trial.speaker: "Hello! This is my voice. Can you hear me?"
