package org.notesight.companion.core;

/** At most one piece of work waiting on the loop. */
public final class Timer {
  private final Loop loop;
  private int generation;

  public Timer(Loop loop) {
    this.loop = loop;
  }

  public void set(long ms, Runnable work) {
    int mine = ++generation;
    loop.after(
        ms,
        () -> {
          if (mine == generation) work.run();
        });
  }

  public void cancel() {
    generation++;
  }
}
