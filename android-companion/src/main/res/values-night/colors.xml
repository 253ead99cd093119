<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="paper">#000000</color>
  <color name="ink">#FFFFFF</color>
  <color name="accent">#FFE600</color>
</resources>
