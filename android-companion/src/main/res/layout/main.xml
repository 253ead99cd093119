<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:fitsSystemWindows="true" android:orientation="vertical">
  <include layout="@layout/panel" android:layout_width="match_parent" android:layout_height="0dp" android:layout_weight="27" />
  <include layout="@layout/button" android:layout_width="match_parent" android:layout_height="0dp" android:layout_weight="73" />
</LinearLayout>
