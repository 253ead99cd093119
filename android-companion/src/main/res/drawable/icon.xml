<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
  <item>
    <shape android:shape="oval">
      <solid android:color="@color/button" />
      <size android:width="48dp" android:height="48dp" />
    </shape>
  </item>
  <item android:drawable="@drawable/glasses" />
</layer-list>
