package org.notesight.companion;

import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import org.notesight.companion.core.Loop;

/** The loop is Android's main thread. */
final class MainLoop implements Loop {
  private final Handler handler = new Handler(Looper.getMainLooper());

  @Override
  public long nowMs() {
    return SystemClock.elapsedRealtime();
  }

  @Override
  public void after(long ms, Runnable work) {
    handler.postDelayed(work, ms);
  }
}
