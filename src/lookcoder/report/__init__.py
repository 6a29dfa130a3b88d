"""What a person looks at: HTML reports, plots and the overlay video."""
