package org.notesight.companion;

import android.content.Context;
import android.content.Intent;
import android.media.session.MediaSession;
import android.media.session.PlaybackState;
import android.view.KeyEvent;

/** The play button of a wired or Bluetooth headset, also with the screen off. */
final class HeadsetButton extends MediaSession.Callback {
  private final MediaSession session;
  private final Runnable pressed;

  HeadsetButton(Context context, Runnable pressed) {
    this.pressed = pressed;
    session = new MediaSession(context, "NoteSight");
    session.setFlags(MediaSession.FLAG_HANDLES_MEDIA_BUTTONS);
    session.setCallback(this);
    session.setPlaybackState(
        new PlaybackState.Builder()
            .setActions(
                PlaybackState.ACTION_PLAY
                    | PlaybackState.ACTION_PAUSE
                    | PlaybackState.ACTION_PLAY_PAUSE)
            .setState(PlaybackState.STATE_PAUSED, 0, 0)
            .build());
    session.setActive(true);
  }

  private static boolean is(int keyCode) {
    return keyCode == KeyEvent.KEYCODE_HEADSETHOOK
        || keyCode == KeyEvent.KEYCODE_MEDIA_PLAY_PAUSE
        || keyCode == KeyEvent.KEYCODE_MEDIA_PLAY
        || keyCode == KeyEvent.KEYCODE_MEDIA_PAUSE;
  }

  void close() {
    session.release();
  }

  @Override
  public boolean onMediaButtonEvent(Intent intent) {
    KeyEvent key = intent.getParcelableExtra(Intent.EXTRA_KEY_EVENT);
    if (key == null || !is(key.getKeyCode())) return false;
    if (key.getAction() == KeyEvent.ACTION_DOWN && key.getRepeatCount() == 0) pressed.run();
    return true;
  }
}
