package org.notesight.companion;

import android.app.Service;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.Binder;
import android.os.IBinder;
import android.os.PowerManager;
import java.util.ArrayList;
import java.util.List;
import org.notesight.companion.core.Companion;
import org.notesight.companion.core.Loop;

/** Owns the conversation, so that it outlives the screen. */
public final class LinkService extends Service {
  static final String QUIT = "org.notesight.companion.QUIT";

  /** How long the phone stays awake to call lost glasses. After that it calls when it wakes. */
  static final long SEARCH_AWAKE_MS = 10 * 60_000;

  final class Handle extends Binder {
    final LinkService service = LinkService.this;
  }

  final List<BoundActivity> screens = new ArrayList<>();
  Preferences preferences;
  Companion companion;
  Pairing pairing;
  HeadsetButton headset;

  private final Loop loop = new MainLoop();
  private final BroadcastReceiver screenOff =
      new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
          companion.screenWentOff();
        }
      };
  private AndroidPhone phone;
  private PowerManager.WakeLock awake;
  private boolean connected;
  private boolean foreground;

  @Override
  public void onCreate() {
    preferences = new Preferences(this);
    phone = new AndroidPhone(this, preferences, loop);
    Bluetooth bluetooth = new Bluetooth(this, preferences, loop);
    companion = new Companion(phone, bluetooth, loop, this::changed);
    pairing = new Pairing(bluetooth.adapter, preferences, companion, loop);
    headset = new HeadsetButton(this, companion::press);
    awake =
        getSystemService(PowerManager.class)
            .newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "notesight:link");
    awake.setReferenceCounted(false);
    registerReceiver(pairing, Pairing.broadcasts());
    registerReceiver(screenOff, new IntentFilter(Intent.ACTION_SCREEN_OFF));
  }

  @Override
  public IBinder onBind(Intent intent) {
    return new Handle();
  }

  @Override
  public int onStartCommand(Intent intent, int flags, int startId) {
    if (intent != null && QUIT.equals(intent.getAction())) {
      quit();
      return START_NOT_STICKY;
    }
    // With no intent, Android has restarted the service, as it does when a permission is revoked.
    if (intent == null) resume();
    return START_STICKY;
  }

  @Override
  public void onDestroy() {
    unregisterReceiver(pairing);
    unregisterReceiver(screenOff);
    pairing.stop();
    headset.close();
    companion.close();
    phone.close();
    awake.release();
  }

  /** Takes up whatever the user has allowed or switched on since the last time. */
  void resume() {
    if (Permissions.bluetooth(this)) {
      boolean shown =
          Permissions.microphone(this) && Ongoing.show(this, true) || Ongoing.show(this, false);
      if (shown && !foreground) startService(new Intent(this, LinkService.class));
      foreground |= shown;
    }
    if (connected) Tones.claimHeadsetButton(loop);
    companion.check();
  }

  void quit() {
    for (BoundActivity screen : screens) screen.finish();
    foreground = false;
    stopForeground(true);
    stopSelf();
  }

  /** A sleeping phone would miss its pings, and the glasses would hang up. */
  private void changed() {
    if (connected != (companion.display().problem == null)) {
      connected = !connected;
      awake.release();
      if (connected) {
        awake.acquire();
        Tones.claimHeadsetButton(loop);
      } else {
        awake.acquire(SEARCH_AWAKE_MS);
      }
    }
    for (BoundActivity screen : screens) screen.show(companion.display());
  }
}
