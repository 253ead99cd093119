package org.notesight.companion;

import android.Manifest.permission;
import android.content.Context;
import android.content.pm.PackageManager;
import android.os.Build;

/** What the user has allowed. Before Android 12, Bluetooth needs no consent. */
final class Permissions {
  private Permissions() {}

  static boolean bluetooth(Context context) {
    return Build.VERSION.SDK_INT < 31 || granted(context, permission.BLUETOOTH_CONNECT);
  }

  /** Before Android 12 a search needs the user's location, which this app does not ask for. */
  static boolean search(Context context) {
    return Build.VERSION.SDK_INT >= 31 && granted(context, permission.BLUETOOTH_SCAN);
  }

  static boolean microphone(Context context) {
    return granted(context, permission.RECORD_AUDIO);
  }

  static String[] forBluetooth() {
    return Build.VERSION.SDK_INT >= 33
        ? new String[] {
          permission.BLUETOOTH_CONNECT, permission.BLUETOOTH_SCAN, permission.POST_NOTIFICATIONS
        }
        : new String[] {permission.BLUETOOTH_CONNECT, permission.BLUETOOTH_SCAN};
  }

  private static boolean granted(Context context, String name) {
    return context.checkSelfPermission(name) == PackageManager.PERMISSION_GRANTED;
  }
}
