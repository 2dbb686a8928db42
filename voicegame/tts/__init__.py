"""From a line or an effect to the loudspeaker."""
