package org.notesight.companion;

import android.content.Context;
import android.media.AudioAttributes;
import android.os.Vibrator;
import org.notesight.companion.core.Phone;

/** The motor. A code counts as an alarm, which silent mode and the battery saver let through. */
final class Vibration implements Phone.Motor {
  private final Vibrator vibrator;

  Vibration(Context context) {
    vibrator = context.getSystemService(Vibrator.class);
  }

  @Override
  public boolean exists() {
    return vibrator.hasVibrator();
  }

  @Override
  public void vibrate(long[] pulses) {
    // Android's patterns start with a pause.
    long[] pattern = new long[pulses.length + 1];
    System.arraycopy(pulses, 0, pattern, 1, pulses.length);
    vibrator.vibrate(
        pattern, -1, new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_ALARM).build());
  }

  @Override
  public void stop() {
    vibrator.cancel();
  }
}
