<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="28dp" android:height="28dp" android:viewportWidth="24" android:viewportHeight="24"
    android:tint="@color/ink">
  <path android:strokeColor="#000000" android:strokeWidth="2.2"
      android:pathData="M2,5h20M2,12h20M2,19h20M8,2v6M16,9v6M10,16v6" />
</vector>
