package main

// Go has min and max built in only from 1.21 on.
func min[T kraitOrdered](least T, others ...T) T {
	for _, other := range others {
		if other < least {
			least = other
		}
	}
	return least
}
