<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
  <path android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
      android:pathData="M3,12a3.5,3.5 0 1,0 7,0a3.5,3.5 0 1,0 -7,0M14,12a3.5,3.5 0 1,0 7,0a3.5,3.5 0 1,0 -7,0M10,11.5h4" />
</vector>
