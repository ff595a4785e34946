unknown_gesture: "I don't know that gesture. I know these: {known}."
busy: Let me finish these gestures first.
absent: I have no servos, so I can't move my head.
head_failed: I can't move my head right now. Please check the servos' power and wiring.
camera_failed: I can't see right now. Please check my camera.
