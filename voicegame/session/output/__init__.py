"""From cues to the loudspeaker, the captions and the event stream."""
