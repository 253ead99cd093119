package org.notesight.companion;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.bluetooth.BluetoothManager;
import android.bluetooth.BluetoothSocket;
import android.content.Context;
import android.provider.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import java.util.UUID;
import org.notesight.companion.core.Loop;
import org.notesight.companion.core.Notice;
import org.notesight.companion.core.StreamWire;
import org.notesight.companion.core.Wire;

/** Finds the glasses among the paired devices, and calls them. */
final class Bluetooth implements Wire.Dialer {
  static final String NAME = "NoteSight";
  static final UUID SERIAL_PORT = UUID.fromString("00001101-0000-1000-8000-00805f9b34fb");

  /** Null on a device without Bluetooth. */
  final BluetoothAdapter adapter;

  private final Context context;
  private final Preferences preferences;
  private final Loop loop;

  Bluetooth(Context context, Preferences preferences, Loop loop) {
    this.context = context;
    this.preferences = preferences;
    this.loop = loop;
    BluetoothManager manager = context.getSystemService(BluetoothManager.class);
    adapter = manager == null ? null : manager.getAdapter();
  }

  @Override
  public Notice obstacle() {
    if (adapter == null) return Notice.NO_BLUETOOTH;
    if (!Permissions.bluetooth(context)) return Notice.BLUETOOTH_DENIED;
    try {
      if (!adapter.isEnabled()) return flightMode() ? Notice.FLIGHT_MODE : Notice.BLUETOOTH_OFF;
      return glasses() == null ? Notice.UNPAIRED : null;
    } catch (SecurityException _) {
      return Notice.BLUETOOTH_DENIED;
    }
  }

  @Override
  public Wire dial(Wire.Listener listener) {
    return new StreamWire(new Rfcomm(), loop, listener);
  }

  private boolean flightMode() {
    return Settings.Global.getInt(context.getContentResolver(), Settings.Global.AIRPLANE_MODE_ON, 0)
        != 0;
  }

  /** While the remembered glasses are paired no others will do: they may be on someone else. */
  private BluetoothDevice glasses() {
    Set<BluetoothDevice> paired = adapter.getBondedDevices();
    if (paired == null) return null;
    BluetoothDevice named = null;
    for (BluetoothDevice device : paired) {
      if (device.getAddress().equals(preferences.glasses())) return device;
      if (NAME.equals(device.getName())) named = device;
    }
    return named;
  }

  private final class Rfcomm implements StreamWire.Socket {
    private BluetoothSocket socket;
    private boolean closed;

    @Override
    public void connect() throws IOException {
      BluetoothDevice device = glasses();
      synchronized (this) {
        if (closed || device == null) throw new IOException("no glasses to call");
        socket = device.createRfcommSocketToServiceRecord(SERIAL_PORT);
      }
      socket.connect();
      synchronized (this) {
        if (!closed) preferences.rememberGlasses(device.getAddress());
      }
    }

    @Override
    public InputStream input() throws IOException {
      return socket.getInputStream();
    }

    @Override
    public OutputStream output() throws IOException {
      return socket.getOutputStream();
    }

    @Override
    public synchronized void close() throws IOException {
      closed = true;
      if (socket != null) socket.close();
    }
  }
}
