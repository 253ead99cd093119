package org.notesight.companion;

import android.bluetooth.BluetoothDevice;
import android.bluetooth.BluetoothSocket;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.UUID;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowBluetoothDevice;

/** Stands in for the radio alone: a Bluetooth socket becomes a TCP socket to a loopback port. */
public final class Radio {
  static volatile int port;
  static volatile String called;

  private Radio() {}

  @Implements(BluetoothDevice.class)
  public static class Device extends ShadowBluetoothDevice {
    @RealObject BluetoothDevice device;

    @Implementation
    @Override
    protected BluetoothSocket createRfcommSocketToServiceRecord(UUID service) {
      called = device.getAddress() + " " + service;
      return Shadow.newInstanceOf(BluetoothSocket.class);
    }
  }

  @Implements(BluetoothSocket.class)
  public static class Socket {
    private final java.net.Socket tcp = new java.net.Socket();

    @Implementation
    protected void connect() throws IOException {
      tcp.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    @Implementation
    protected InputStream getInputStream() throws IOException {
      return tcp.getInputStream();
    }

    @Implementation
    protected OutputStream getOutputStream() throws IOException {
      return tcp.getOutputStream();
    }

    @Implementation
    protected void close() throws IOException {
      tcp.close();
    }
  }
}
