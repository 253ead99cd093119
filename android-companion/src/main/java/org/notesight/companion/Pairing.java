package org.notesight.companion;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import org.notesight.companion.core.Companion;
import org.notesight.companion.core.Loop;
import org.notesight.companion.core.Notice;
import org.notesight.companion.core.Timer;

/** Searches for new glasses, pairs with them, and passes on changes to Bluetooth. */
final class Pairing extends BroadcastReceiver {
  /** Android searches for 12 seconds, and then asks for the names of what it found. */
  static final long SEARCH_MS = 20_000;

  private final BluetoothAdapter adapter;
  private final Preferences preferences;
  private final Companion companion;
  private final Timer deadline;
  private boolean searching;
  private BluetoothDevice bonding;

  Pairing(BluetoothAdapter adapter, Preferences preferences, Companion companion, Loop loop) {
    this.adapter = adapter;
    this.preferences = preferences;
    this.companion = companion;
    deadline = new Timer(loop);
  }

  /** Only the system can send these. */
  static IntentFilter broadcasts() {
    IntentFilter filter = new IntentFilter(Intent.ACTION_AIRPLANE_MODE_CHANGED);
    filter.addAction(BluetoothAdapter.ACTION_STATE_CHANGED);
    filter.addAction(BluetoothDevice.ACTION_BOND_STATE_CHANGED);
    filter.addAction(BluetoothDevice.ACTION_FOUND);
    filter.addAction(BluetoothDevice.ACTION_NAME_CHANGED);
    return filter;
  }

  /** False if the app cannot search, and the system's settings must. */
  boolean search(Context context) {
    if (!searching) {
      if (adapter == null || !Permissions.search(context) || !adapter.startDiscovery())
        return false;
      deadline.set(
          SEARCH_MS,
          () -> {
            stop();
            companion.tell(Notice.NOT_FOUND);
          });
    }
    searching = true;
    companion.tell(Notice.SEARCHING);
    return true;
  }

  void stop() {
    deadline.cancel();
    try {
      if (searching) adapter.cancelDiscovery();
    } catch (SecurityException _) {
      // The search ends by itself.
    }
    searching = false;
  }

  @Override
  public void onReceive(Context context, Intent intent) {
    BluetoothDevice device = intent.getParcelableExtra(BluetoothDevice.EXTRA_DEVICE);
    try {
      if (device == null) {
        companion.check();
      } else if (BluetoothDevice.ACTION_BOND_STATE_CHANGED.equals(intent.getAction())) {
        bondChanged(device, intent.getIntExtra(BluetoothDevice.EXTRA_BOND_STATE, 0));
      } else if (searching
          && Bluetooth.NAME.equals(intent.getStringExtra(BluetoothDevice.EXTRA_NAME))) {
        found(device);
      }
    } catch (SecurityException _) {
      companion.check();
    }
  }

  private void found(BluetoothDevice device) {
    stop();
    if (device.getBondState() == BluetoothDevice.BOND_BONDED) {
      adopt(device);
    } else {
      bonding = device;
      companion.tell(device.createBond() ? Notice.CONFIRM_PAIRING : Notice.PAIRING_FAILED);
    }
  }

  private void bondChanged(BluetoothDevice device, int state) {
    if (state == BluetoothDevice.BOND_BONDING) return;
    boolean ours = device.equals(bonding);
    if (ours) bonding = null;
    if (state == BluetoothDevice.BOND_BONDED) {
      if (ours || Bluetooth.NAME.equals(device.getName())) adopt(device);
    } else if (ours) {
      companion.tell(Notice.PAIRING_FAILED);
    } else {
      companion.check();
    }
  }

  private void adopt(BluetoothDevice device) {
    stop();
    preferences.rememberGlasses(device.getAddress());
    companion.redial();
  }
}
