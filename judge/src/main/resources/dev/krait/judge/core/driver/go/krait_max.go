package main

// Go has min and max built in only from 1.21 on.
func max[T kraitOrdered](most T, others ...T) T {
	for _, other := range others {
		if other > most {
			most = other
		}
	}
	return most
}
