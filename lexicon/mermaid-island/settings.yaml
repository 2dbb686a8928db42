# Mermaid Island's own settings, for the page. `common/settings.yaml` explains the keys.

lines:
  setting.mermaid: Own mermaid
  setting.mermaid.note: She swims where several share a space. At a real table she is offered first
  value.mermaid.none: Nobody
  value.mermaid.bubbles: "{bubbles}"
  value.mermaid.daisy: "{daisy}"
  value.mermaid.coco: "{coco}"
  setting.auto_spin: The game spins
  setting.auto_spin.note: It stops only for a choice
