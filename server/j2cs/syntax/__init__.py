"""Source text, parse trees and positions, for both languages."""
