package org.notesight.companion;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.Manifest.permission;
import android.app.Activity;
import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothDevice;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.content.pm.ServiceInfo;
import android.media.AudioManager;
import android.provider.Settings;
import java.util.Set;
import org.junit.Test;
import org.robolectric.annotation.Config;

/** Each obstacle has a spoken reason and a way forward. */
public class TroubleTest extends App {
  @Test
  @Config(sdk = {24, 35})
  public void bluetoothOffAndFlightMode() {
    connect();
    switchBluetooth(BluetoothAdapter.STATE_OFF);
    awaitSaid(R.string.bluetooth_off);
    Settings.Global.putInt(app.getContentResolver(), Settings.Global.AIRPLANE_MODE_ON, 1);
    app.sendBroadcast(new Intent(Intent.ACTION_AIRPLANE_MODE_CHANGED));
    awaitSaid(R.string.flight_mode);
    tap();
    assertOpened(BluetoothAdapter.ACTION_REQUEST_ENABLE);
    switchBluetooth(BluetoothAdapter.STATE_ON);
    awaitSaid(R.string.connected);
  }

  @Test
  public void bluetoothDeniedOnceThenForGoodThenAllowedInSettings() {
    shadowOf(app).denyPermissions(permission.BLUETOOTH_CONNECT);
    launch();
    awaitSaid(R.string.bluetooth_denied);
    assertNull(shadowOf(service.get()).getLastForegroundNotification());
    refuse(permission.BLUETOOTH_CONNECT, true);
    awaitSaid(R.string.bluetooth_denied);
    refuse(permission.BLUETOOTH_CONNECT, false);
    awaitSaid(R.string.bluetooth_denied);
    refuse(permission.BLUETOOTH_CONNECT, false);
    awaitSaid(R.string.allow_in_settings);
    assertOpened(Settings.ACTION_APPLICATION_DETAILS_SETTINGS);
    main.pause();
    shadowOf(app).grantPermissions(permission.BLUETOOTH_CONNECT);
    main.resume();
    awaitSaid(R.string.connected);
    assertNotNull(shadowOf(service.get()).getLastForegroundNotification());
  }

  @Test
  public void restartedAfterARevokedPermission() {
    shadowOf(app).denyPermissions(permission.BLUETOOTH_CONNECT);
    createService();
    service.get().onStartCommand(null, 0, 1);
    awaitSaid(R.string.bluetooth_denied);
  }

  @Test
  public void securityExceptionsDoNotCrash() {
    shadowOf(device(ADDRESS, "NoteSight")).setShouldThrowSecurityExceptions(true);
    connect();
    shadowOf(service.get()).setThrowInStartForeground(new SecurityException());
    main.pause().resume();
    shadowOf(app).denyPermissions(permission.BLUETOOTH_CONNECT);
    bond(adapter.getRemoteDevice(ADDRESS), BluetoothDevice.BOND_BONDED);
    awaitSaid(R.string.bluetooth_denied);
  }

  @Test
  public void withoutTheMicrophoneALongPressStillReads() {
    shadowOf(app).denyPermissions(permission.RECORD_AUDIO);
    connect();
    assertEquals(
        ServiceInfo.FOREGROUND_SERVICE_TYPE_CONNECTED_DEVICE,
        service.get().getForegroundServiceType());
    refuse(permission.RECORD_AUDIO, true);
    awaitSaid(R.string.microphone_denied);
    hold();
    awaitSent("recognize banknote");
    shadowOf(app).grantPermissions(permission.RECORD_AUDIO);
    main.get()
        .onRequestPermissionsResult(
            2,
            new String[] {permission.RECORD_AUDIO},
            new int[] {PackageManager.PERMISSION_GRANTED});
    awaitSaid(R.string.microphone_allowed);
    assertNotEquals(
        0,
        service.get().getForegroundServiceType() & ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE);
  }

  @Test
  public void newGlassesAreFoundPairedAndRemembered() {
    launchUnpaired();
    tap();
    awaitSaid(R.string.searching);
    pass(Pairing.SEARCH_MS);
    awaitSaid(R.string.not_found);
    BluetoothDevice found = device(ADDRESS, "NoteSight");
    shadowOf(found).setCreatedBond(true);
    for (int outcome : new int[] {BluetoothDevice.BOND_NONE, BluetoothDevice.BOND_BONDED}) {
      tap();
      discover(device("00:00:00:00:00:02", "Television"));
      assertTrue(adapter.isDiscovering());
      discover(found);
      awaitSaid(R.string.confirm_pairing);
      assertFalse(adapter.isDiscovering());
      if (outcome == BluetoothDevice.BOND_BONDED) shadowOf(adapter).setBondedDevices(Set.of(found));
      bond(found, outcome);
      awaitSaid(
          outcome == BluetoothDevice.BOND_BONDED ? R.string.connected : R.string.pairing_failed);
    }
    assertEquals(ADDRESS, new Preferences(app).glasses());
  }

  @Test
  @Config(sdk = 24)
  public void olderPhonesPairInTheSystemSettings() {
    launchUnpaired();
    tap();
    awaitSaid(R.string.pick_in_settings);
    assertOpened(Settings.ACTION_BLUETOOTH_SETTINGS);
    BluetoothDevice picked = device(ADDRESS, "NoteSight");
    shadowOf(adapter).setBondedDevices(Set.of(picked));
    bond(picked, BluetoothDevice.BOND_BONDED);
    awaitSaid(R.string.connected);
  }

  @Test
  public void theRememberedGlassesWinOverOthersOfTheSameName() {
    shadowOf(adapter)
        .setBondedDevices(
            Set.of(device("00:00:00:00:00:03", "NoteSight"), device(ADDRESS, "Renamed")));
    new Preferences(app).rememberGlasses(ADDRESS);
    connect();
    assertTrue(Radio.called.startsWith(ADDRESS));
  }

  @Test
  public void aMutedPhoneLetsTheGlassesSpeak() {
    connect();
    glasses.received.clear();
    app.getSystemService(AudioManager.class).setStreamVolume(AudioManager.STREAM_MUSIC, 0, 0);
    awaitSent("\"speak\":false");
  }

  private void launchUnpaired() {
    shadowOf(adapter).setBondedDevices(Set.of());
    launch();
    awaitSaid(R.string.unpaired);
  }

  /** Taps, and says no to the permission that is then asked for. */
  private void refuse(String name, boolean mayAskAgain) {
    tap();
    var request = shadowOf(main.get()).getLastRequestedPermission();
    assertEquals(name, request.requestedPermissions[0]);
    shadowOf(app.getPackageManager()).setShouldShowRequestPermissionRationale(name, mayAskAgain);
    Intent asked = shadowOf(app).getNextStartedActivity();
    Intent answer =
        new Intent()
            .putExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_NAMES, new String[] {name})
            .putExtra(
                PackageManager.EXTRA_REQUEST_PERMISSIONS_RESULTS,
                new int[] {PackageManager.PERMISSION_DENIED});
    assertEquals(PackageManager.ACTION_REQUEST_PERMISSIONS, asked.getAction());
    shadowOf(main.get())
        .internalCallDispatchActivityResult(
            "@android:requestPermissions:", request.requestCode, Activity.RESULT_OK, answer);
  }

  private void switchBluetooth(int state) {
    shadowOf(adapter).setState(state);
    app.sendBroadcast(new Intent(BluetoothAdapter.ACTION_STATE_CHANGED));
  }

  private void discover(BluetoothDevice device) {
    broadcast(
        new Intent(BluetoothDevice.ACTION_FOUND)
            .putExtra(BluetoothDevice.EXTRA_NAME, device.getName()),
        device);
  }

  private void bond(BluetoothDevice device, int state) {
    shadowOf(device).setBondState(state);
    broadcast(
        new Intent(BluetoothDevice.ACTION_BOND_STATE_CHANGED)
            .putExtra(BluetoothDevice.EXTRA_BOND_STATE, state),
        device);
  }

  private void broadcast(Intent intent, BluetoothDevice device) {
    app.sendBroadcast(intent.putExtra(BluetoothDevice.EXTRA_DEVICE, device));
    pass(0);
  }

  private void assertOpened(String action) {
    assertEquals(action, shadowOf(app).getNextStartedActivity().getAction());
  }
}
