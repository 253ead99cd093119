package org.notesight.companion.core;

import java.util.Comparator;
import java.util.PriorityQueue;

/** A loop whose clock moves only when it is told to. */
final class FakeLoop implements Loop {
  private record Work(long dueMs, int order, Runnable run) {}

  private final PriorityQueue<Work> queue =
      new PriorityQueue<>(Comparator.comparingLong(Work::dueMs).thenComparingInt(Work::order));
  private long nowMs;
  private int order;

  @Override
  public long nowMs() {
    return nowMs;
  }

  @Override
  public void after(long ms, Runnable work) {
    queue.add(new Work(nowMs + ms, order++, work));
  }

  void pass(long ms) {
    long end = nowMs + ms;
    while (!queue.isEmpty() && queue.peek().dueMs() <= end) {
      Work work = queue.remove();
      nowMs = work.dueMs();
      work.run().run();
    }
    nowMs = end;
  }
}
