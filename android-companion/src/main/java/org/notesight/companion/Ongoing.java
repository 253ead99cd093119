package org.notesight.companion;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Intent;
import android.content.pm.ServiceInfo;
import android.os.Build;

/**
 * The notification that keeps the service in the foreground. It never changes, so TalkBack does not
 * read it over the app's voice, and no amount reaches the lock screen.
 */
final class Ongoing {
  private static final int ID = 1;
  private static final String CHANNEL = "link";

  private Ongoing() {}

  /** False if Android refuses, as it does without the permissions or from the background. */
  @NewerAndroid
  static boolean show(Service service, boolean withMicrophone) {
    try {
      if (Build.VERSION.SDK_INT >= 30) {
        int microphone = withMicrophone ? ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE : 0;
        service.startForeground(
            ID, build(service), ServiceInfo.FOREGROUND_SERVICE_TYPE_CONNECTED_DEVICE | microphone);
      } else {
        service.startForeground(ID, build(service));
      }
      return true;
    } catch (IllegalStateException | SecurityException _) {
      return false;
    }
  }

  @NewerAndroid
  private static Notification build(Service service) {
    Notification.Builder builder = new Notification.Builder(service);
    if (Build.VERSION.SDK_INT >= 26) {
      service
          .getSystemService(NotificationManager.class)
          .createNotificationChannel(
              new NotificationChannel(
                  CHANNEL,
                  service.getString(R.string.running),
                  NotificationManager.IMPORTANCE_LOW));
      builder.setChannelId(CHANNEL);
    }
    Intent open = new Intent(service, MainActivity.class);
    Intent quit = new Intent(service, LinkService.class).setAction(LinkService.QUIT);
    return builder
        .setSmallIcon(R.drawable.glasses)
        .setContentTitle(service.getString(R.string.running))
        .setContentIntent(PendingIntent.getActivity(service, 0, open, PendingIntent.FLAG_IMMUTABLE))
        .addAction(
            0,
            service.getString(R.string.quit),
            PendingIntent.getService(service, 0, quit, PendingIntent.FLAG_IMMUTABLE))
        .setOngoing(true)
        .build();
  }
}
