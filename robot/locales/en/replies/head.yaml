left: left
right: right
up: up
down: down
up_left: up and to the left
up_right: up and to the right
down_left: down and to the left
down_right: down and to the right

ahead: Looking straight ahead.
looking: Looking {direction}.
looking_to_limit: Looking {direction}, as far as I can.
turning: Turning {direction}.
turning_to_limit: Turning {direction}, as far as I can.
no_further: I can't turn any further {direction}.
uncalibrated: "{move} I keep within {degrees} degrees until my servos are calibrated."

degrees: "{degrees} degrees {direction}"
one_degree: 1 degree {direction}
where: I'm looking straight ahead.
where_pan: I'm looking {pan}.
where_tilt: I'm looking {tilt}.
where_pan_tilt: I'm looking {pan} and {tilt}.

gesture: Like this.
unknown_gesture: "I don't know that gesture. I know these: {known}."
busy: Let me finish these gestures first.
absent: I have no servos, so I can't move my head.
failed: I can't move my head right now. Please check the servos' power and wiring.
back: Turning back.
