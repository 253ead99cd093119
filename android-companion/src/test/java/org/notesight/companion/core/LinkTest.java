package org.notesight.companion.core;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class LinkTest extends Rig {
  @Test
  public void saysHelloAndPingsEveryTwoSeconds() {
    companion.check();
    loop.pass(60_000);
    assertSent(Lines.hello(true));
    assertEquals(30, pings);
    assertOutput("CONNECTED");
  }

  @Test
  public void saysWithinFiveSecondsThatTheGlassesHaveStoppedAndClearsTheScreen() {
    connect();
    become("counting");
    receive(Examples.line("announcement", "speak", false));
    answering = false;
    loop.pass(5_000);
    assertEquals(List.of("NO_ANSWER"), phone.output);
    assertEquals("", companion.display().answer + companion.display().state.total);
  }

  @Test
  public void backsOffSaysSoOnceAndComesBack() {
    inRange = false;
    companion.check();
    loop.pass(100_000);
    assertEquals(List.of(0L, 1_000L, 3_000L, 7_000L, 15_000L, 31_000L, 61_000L, 91_000L), dialled);
    assertOutput("NO_ANSWER");
    inRange = true;
    loop.pass(30_000);
    assertOutput("CONNECTED");
    wire.broke();
    loop.pass(1_000);
    assertOutput("NO_ANSWER", "CONNECTED");
  }

  @Test
  public void aPressWithoutALinkSaysWhyCallsAtOnceAndIsNotKept() {
    inRange = false;
    companion.check();
    loop.pass(40_000);
    assertOutput("NO_ANSWER");
    inRange = true;
    companion.read();
    assertOutput("NO_ANSWER", "CONNECTED");
    assertSent(Lines.hello(true));
  }

  @Test
  public void eachObstacleIsNamedOnce() {
    connect();
    for (Notice notice :
        List.of(Notice.BLUETOOTH_OFF, Notice.FLIGHT_MODE, Notice.BLUETOOTH_DENIED)) {
      obstacle = notice;
      companion.check();
      loop.pass(60_000);
      assertOutput(notice.name());
    }
    assertEquals(1, dialled.size());
  }

  @Test
  public void anotherProtocolIsRefused() {
    state = Examples.line("state", "protocol", 2);
    companion.check();
    loop.pass(60_000);
    assertOutput("WRONG_VERSION");
  }

  @Test
  public void unknownTypesAreSkippedButAGarbledLineIsHeard() {
    connect();
    receive("");
    receive("{\"type\": \"battery\", \"say\": \"low\", \"speak\": true}");
    assertOutput();
    receive("{\"type\": \"result\", \"say\": \"20");
    assertEquals(List.of("NO_ANSWER"), phone.output);
  }

  @Test
  public void nothingHappensAfterClosing() {
    connect();
    companion.close();
    loop.pass(60_000);
    assertEquals(1, dialled.size());
    assertOutput();
  }
}
