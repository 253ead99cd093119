package org.notesight.companion.core;

/** The one thread that owns all state. Other threads only hand it work. */
public interface Loop {
  long nowMs();

  /** May be called from any thread. Work that is due at the same time runs in order. */
  void after(long ms, Runnable work);
}
