<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="paper">#FFFFFF</color>
  <color name="ink">#000000</color>
  <color name="accent">#00307A</color>
  <color name="button">#00307A</color>
  <color name="button_listening">#8A0000</color>
  <color name="on_button">#FFFFFF</color>
</resources>
