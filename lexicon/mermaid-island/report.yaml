# A child's best moments, as her report tells them to a grown-up. They are written, and never spoken.
lines:
  caption.moment.held: "The witch was about to reach the island, and {player} stopped her with a wand."
  caption.moment.saved: "{player} waved a wand just in time, and saved {who} from the witch."
  caption.moment.bridge: "{player} found a bridge, and sent {who} flying over it."
  caption.moment.escape: "With the witch right behind, {player} helped {who} to get away."
  caption.moment.home: "{player} brought {who} safely home to the island."
  caption.moment.wand: "{player} steered {who} to a magic wand."
  caption.moment.passed: "{player} sneaked {who} right past the witch."
