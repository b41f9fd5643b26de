package lab

// Question asks the learner to predict a run, or to steer one. Its text is the string "question.<ID>", in which
// every parameter is a placeholder. It is one of three sorts:
//
//   - with Options, pick an outcome (each option is a Word);
//   - with Free, find a value of that parameter (a number or a choice) which reaches a goal;
//   - otherwise, guess a number.
type Question struct {
	ID string
	// Given sets the scene, over the student's own seed and sizes.
	Given   Params
	Options []Word
	Free    string
	// Tolerance is the share by which a guessed number may be off: 0.2 is 20%.
	Tolerance float64
	// Answer reads the answer from a run of the scene.
	Answer func(*Result) Answer
}

// Answer is computed by the model, never stored.
type Answer struct {
	// Value is the number or the Word; for a goal, one value of Free (a number or an option) that reaches it.
	Value any
	// Met says whether this run reaches the goal.
	Met bool
	// Why gives the reason. For a goal, it says what this run did.
	Why Msg
}
