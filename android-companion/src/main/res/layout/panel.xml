<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:orientation="vertical" android:paddingStart="8dp" android:paddingEnd="8dp">
  <org.notesight.companion.FittedText android:id="@+id/answer" style="@style/Fitted"
      android:layout_width="match_parent" android:layout_height="0dp" android:layout_weight="2"
      android:textSize="120sp" />
  <org.notesight.companion.FittedText android:id="@+id/total" style="@style/Fitted"
      android:layout_width="match_parent" android:layout_height="0dp" android:layout_weight="1"
      android:textColor="@color/accent" android:textSize="48sp" android:visibility="gone" />
  <LinearLayout android:layout_width="match_parent" android:layout_height="48dp" android:baselineAligned="false">
    <org.notesight.companion.FittedText android:id="@+id/heard" style="@style/Fitted"
        android:layout_width="0dp" android:layout_height="match_parent" android:layout_weight="1"
        android:gravity="start|center_vertical" android:textSize="22sp" android:textStyle="normal" />
    <ImageButton android:id="@+id/settings"
        android:layout_width="48dp" android:layout_height="48dp"
        android:background="?android:selectableItemBackground"
        android:contentDescription="@string/settings"
        android:src="@drawable/sliders" />
  </LinearLayout>
</LinearLayout>
