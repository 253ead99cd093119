package org.notesight.companion;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ComponentName;
import android.content.Intent;
import android.content.ServiceConnection;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.IBinder;
import android.provider.Settings;
import org.notesight.companion.core.Display;
import org.notesight.companion.core.Notice;

/** A screen onto the service. */
abstract class BoundActivity extends Activity implements ServiceConnection {
  /** Null for the first moments. */
  LinkService service;

  abstract void show(Display display);

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    bindService(new Intent(this, LinkService.class), this, BIND_AUTO_CREATE);
  }

  @Override
  protected void onResume() {
    super.onResume();
    if (service != null) service.resume();
  }

  @Override
  protected void onDestroy() {
    if (service != null) service.screens.remove(this);
    unbindService(this);
    super.onDestroy();
  }

  @Override
  public void onServiceConnected(ComponentName name, IBinder binder) {
    service = ((LinkService.Handle) binder).service;
    service.screens.add(this);
    service.resume();
    show(service.companion.display());
  }

  @Override
  public void onServiceDisconnected(ComponentName name) {
    service = null;
  }

  void pair() {
    if (service.pairing.search(this)) return;
    explainAndOpen(Notice.PICK_IN_SETTINGS, new Intent(Settings.ACTION_BLUETOOTH_SETTINGS));
  }

  /** In turn, so that TalkBack does not read the page over the app's voice. */
  void explainAndOpen(Notice notice, Intent page) {
    service.companion.tell(notice, () -> open(page));
  }

  /** Opens one of the system's pages. */
  void open(Intent page) {
    try {
      startActivity(page);
    } catch (ActivityNotFoundException | SecurityException _) {
      service.companion.tell(Notice.NO_SETTINGS);
    }
  }
}
